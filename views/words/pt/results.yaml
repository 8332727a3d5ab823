"Penalty": "Punição"
