scenarios: [telamon, cannae, zama, magnesia, hosts-mirror]
armies: [roman, carthaginian, gallic, seleucid, pontic, parthian, sarmatian, han]
