package acies.rules.hosts.procedure;

import acies.engine.data.Words;
import acies.engine.procedure.Outcome;

/** What a group that is out of command will do. */
public enum Obedience implements Outcome {
    OBEYS("{group} will obey", 1),
    HALF_MOVE("{group} may make half a move, and no charge", 0),
    STANDS("{group} will not move", -1);

    private final String text;
    private final double favour;

    Obedience(String text, double favour) {
        this.text = text;
        this.favour = favour;
    }

    @Override
    public String id() {
        return Words.id(this);
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public double favour() {
        return favour;
    }
}
