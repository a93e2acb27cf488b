scenarios: [ridge, simon-tanks-mirror]
armies: [line-corps, assault-corps, raider-corps]
