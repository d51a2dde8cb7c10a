"""What is learnt of the two people: aligned pairs, the dictionary, pitch and vocal tract."""
