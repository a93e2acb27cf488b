package acies.rules.hosts.procedure;

import acies.engine.procedure.Listed;
import acies.engine.procedure.Told;

/** What a group that is out of command will do. */
public enum Obedience implements Listed {
    OBEYS("{group} will obey", 1),
    HALF_MOVE("{group} may make half a move, and no charge", 0),
    STANDS("{group} will not move", -1);

    private final Told told;

    Obedience(String text, double favour) {
        this.told = Told.of(this, text, favour);
    }

    @Override
    public Told told() {
        return told;
    }
}
