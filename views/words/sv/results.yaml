"Penalty": "Tillägg"
