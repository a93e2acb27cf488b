package acies.rules.hosts.battle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Figures that the program measures and moves itself. */
record ScreenFigures(HostsBattle battle) implements Figures {
    @Override
    public Chariots.@Nullable Impact bolt(Company chariot, boolean atOwnSide) {
        return battle.chariots().run(chariot, atOwnSide);
    }

    @Override
    public void open(List<Company> touched) {
        new Opening(battle).open(touched);
    }

    @Override
    public List<Company> neighbours(Volleys.Volley volley) {
        return new Volleys(battle.field()).neighbours(volley);
    }
}
