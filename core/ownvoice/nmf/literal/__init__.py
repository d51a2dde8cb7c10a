"""The methods exactly as published, for comparison: their features and iterations, with no shortlist or gating."""
