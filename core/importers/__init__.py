"""Files and printed stat lines: text in, values out."""
