"""The land and its weather: places, known ways, headings and getting lost."""
