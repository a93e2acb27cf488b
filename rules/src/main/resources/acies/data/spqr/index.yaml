scenarios: [mons-graupius, bench-30]
armies: []
