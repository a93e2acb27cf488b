package acies.rules.hoplite.troops;

import acies.engine.procedure.Listed;
import acies.engine.procedure.Told;

/** A general's character. */
public enum Personality implements Listed {
    HEROIC_INSPIRING("Heroic and inspiring: he stays in the front line, and spares one unit a turn its morale test", 1),
    HEROIC("Heroic: he stays in the front line, and fights on alone if his unit is lost", 0.2),
    MANIACAL("Maniacal: his whole army must close with the enemy as fast as it can", -0.5),
    NORMAL("Normal", 0),
    INSPIRING("Inspiring: he picks the table edge in an encounter battle", 0.5),
    COWARDLY("Cowardly: he never fights, and leaves his unit when it is charged", -0.3),
    FIGUREHEAD("A figurehead: he never fights, but picks the table edge in an encounter battle", -0.1);

    private final Told told;

    Personality(String text, double favour) {
        this.told = Told.of(this, text, favour);
    }

    @Override
    public Told told() {
        return told;
    }

    public boolean isHeroic() {
        return this == HEROIC || this == HEROIC_INSPIRING;
    }

    public boolean fights() {
        return this != COWARDLY && this != FIGUREHEAD;
    }

    public boolean picksEdge() {
        return this == INSPIRING || this == FIGUREHEAD;
    }
}
