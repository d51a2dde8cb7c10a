"""The clinician's work: recording, inspection, the profile, listening tests and the report."""
