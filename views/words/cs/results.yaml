"Penalty": "Trest"
