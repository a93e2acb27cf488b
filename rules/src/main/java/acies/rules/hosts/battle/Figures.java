package acies.rules.hosts.battle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rules ask of the figures and do to them. On the screen that is geometry; an umpire asks the players. */
interface Figures {
    /** Runs a chariot a full move, and returns what it strikes, or null. */
    Chariots.@Nullable Impact bolt(Company chariot, boolean atOwnSide);

    /** The line opens round the companies that chariots have touched. */
    void open(List<Company> touched);

    /** Where a volley's spare hits go. */
    List<Company> neighbours(Volleys.Volley volley);
}
