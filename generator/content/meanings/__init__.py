"""What each answer means: `wordlists/ID/meanings/LANG.tsv`."""
