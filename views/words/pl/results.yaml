"Penalty": "Kara"
