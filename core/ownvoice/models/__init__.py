"""Fetching the pretrained models, and running them with no PyTorch."""
