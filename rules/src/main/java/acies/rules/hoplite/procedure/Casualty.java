package acies.rules.hoplite.procedure;

import acies.engine.procedure.Listed;
import acies.engine.procedure.Told;

/** What a volley does to its target. */
public enum Casualty implements Listed {
    NONE("No effect", 0),
    HALT("The target halts", 0.15),
    DISORGANISED("The target is disorganised", 0.25),
    WEAKENED("The target loses 1 fighting ability", 0.3),
    PUSHED_BACK("The target is pushed back", 0.35),
    RETIRE("The target retires", 0.5),
    ROUT("The target routs", 1),
    LOSE_1("The target loses a base", 0.6),
    LOSE_2("The target loses 2 bases", 0.9);

    private final Told told;

    Casualty(String text, double favour) {
        this.told = Told.of(this, text, favour);
    }

    @Override
    public Told told() {
        return told;
    }
}
