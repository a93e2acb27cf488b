package acies.engine.procedure;

/** An outcome that is a constant of an enum, so that rules can switch on it. */
public interface Listed extends Outcome {
    Told told();

    @Override
    default String id() {
        return told().id();
    }

    @Override
    default String text() {
        return told().text();
    }

    @Override
    default double favour() {
        return told().favour();
    }
}
