package acies.rules.hosts.battle;

import acies.engine.play.Roll;
import acies.rules.hosts.procedure.Melee;
import java.util.Collections;
import java.util.List;

/** The part of a melee in which like companies face like, so that each side's dice can be rolled together. Each list is in the order that its companies take hits. */
record Bout(Roll<Melee.Fight, Melee.Hits> roll, List<Company> ours, List<Company> theirs) {
    boolean sharesCompanyWith(Bout other) {
        return !Collections.disjoint(ours, other.ours) || !Collections.disjoint(theirs, other.theirs);
    }
}
