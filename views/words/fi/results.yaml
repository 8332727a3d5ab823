"Penalty": "Sakko"
