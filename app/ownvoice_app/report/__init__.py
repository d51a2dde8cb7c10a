"""Drawing the evidence and writing the PDF, for the window and the command line alike. It needs no Qt."""
