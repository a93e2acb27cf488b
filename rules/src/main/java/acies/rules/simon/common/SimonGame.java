package acies.rules.simon.common;

import acies.table.game.Ruleset;
import java.util.List;

/** Both games have one source, and one file of common rules. */
public abstract class SimonGame implements Ruleset {
    @Override
    public final String credit() {
        return "Unofficial. After a battle by Wally Simon in PW Review, April 1998.";
    }

    @Override
    public final List<String> dataFiles() {
        return List.of("simon/common.yaml", id() + "/rules.yaml");
    }
}
