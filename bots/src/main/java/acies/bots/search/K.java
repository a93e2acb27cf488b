package acies.bots.search;

final class K {
    static double d(String n, double v) {
        return Double.parseDouble(System.getProperty(n, "" + v));
    }

    static double WEAR = d("wear", 0.6),
            DOUBT = d("doubt", 0.7),
            SURE = d("sure", 1.2),
            BROAD = d("broad", 0.25),
            FLOOR = d("floor", 0.2),
            RADIUS = d("radius", 1),
            STAY = d("stay", 0.3),
            WHOLE = d("whole", 0.1),
            IMP = d("imp", 0.25),
            DEPLOY = d("deploy", 1);
    static int TURNS = (int) d("turns", 3),
            NEAR = (int) d("near", 2),
            KEEP = (int) d("keep", 1),
            BLOCK = (int) d("block", 6),
            WIDE = (int) d("wide", 4),
            ROUNDS = (int) d("rounds", 4);
}
