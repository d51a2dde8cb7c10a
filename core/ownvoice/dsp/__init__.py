"""Arrays in, arrays out: sound files, spectra, WORLD, DTW, endpoints and projections."""
