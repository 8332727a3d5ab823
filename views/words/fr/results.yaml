"Penalty": "Pénalité"
