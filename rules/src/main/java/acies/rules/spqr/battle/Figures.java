package acies.rules.spqr.battle;

import java.util.List;

/** What the rules ask of the figures and do to them. On the screen that is geometry; an umpire asks the players. */
interface Figures {
    /** False if it cannot go the whole distance. */
    boolean recoil(Base base);

    /** Stops a charger short, and returns it with those of its force that it holds up. */
    List<Base> haltShort(Base base, List<Base> force);

    /** A router's move, and its pursuers'. */
    void run(Base router);

    boolean isInCommand(Base officer, Base base);

    /** Those of some bases that have stood all turn out of contact, on ground that does not shake them. */
    List<Base> rested(List<Base> bases);
}
