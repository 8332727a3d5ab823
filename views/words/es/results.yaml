"Penalty": "Sanción"
