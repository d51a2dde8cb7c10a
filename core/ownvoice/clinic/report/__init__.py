"""What the evidence says, as blocks that both the window and the PDF lay out."""
