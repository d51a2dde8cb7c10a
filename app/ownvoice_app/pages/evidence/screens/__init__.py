"""The screens of the Evidence page, and the views that they are made of."""
