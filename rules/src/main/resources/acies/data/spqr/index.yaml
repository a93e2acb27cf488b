scenarios: [mons-graupius, chaeronea, carrhae, pharsalus, spqr-mirror, bench-30, bench-100]
armies:
  - late-republican-roman
  - early-empire-roman
  - german
  - gallic
  - parthian
  - british
  - numidian
  - sarmatian
  - dacian
  - pontic
  - spanish
