scenarios: []
armies: []
