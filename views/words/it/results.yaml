"Penalty": "Penalità"
