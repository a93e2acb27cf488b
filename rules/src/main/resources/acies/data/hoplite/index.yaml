scenarios: [marathon, first-battle, plataea, sphacteria, delium, cunaxa, leuctra, hoplite-mirror]
armies: [spartan, athenian, theban, thessalian, thracian, early-persian, later-persian, scythian, macedonian]
