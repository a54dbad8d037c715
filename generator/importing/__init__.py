"""Making a whole word list from a dictionary or a spreadsheet. `new_list.py` ties it together."""
