package acies.bots.script;

import acies.table.geometry.Box;
import acies.table.troops.Stand;

/** An enemy piece, and how far it is from the body that is looking at it. */
record Foe(Stand piece, Box box, double gap, boolean ahead) {
    static Foe of(Phase phase, Body body, Stand enemy) {
        Box box = phase.table.box(enemy);
        return new Foe(enemy, box, body.bounds.distanceTo(box), body.bounds.hasAhead(box));
    }
}
