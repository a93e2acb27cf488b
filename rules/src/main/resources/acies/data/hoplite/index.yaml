scenarios: [marathon]
armies: []
