scenarios: [lechaeum, simon-ancients-mirror]
armies: [greek, persian, macedonian, thracian, scythian]
