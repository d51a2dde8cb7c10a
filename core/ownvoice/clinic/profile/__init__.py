"""The articulation profile: how the speaker's sounds differ from the helper's, as measured by machine."""
