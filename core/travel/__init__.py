"""Travel by the day: by points or by hours, on land, in the air and at sea."""
