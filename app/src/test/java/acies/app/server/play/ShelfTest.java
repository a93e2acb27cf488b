package acies.app.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.NewGame;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.table.troops.Temperament;
import org.junit.jupiter.api.Test;

class ShelfTest {
    private final Shelf shelf = new Shelf(Library.standard(), null);

    @Test
    void aTemperamentIsForTheBot() {
        assertThat(temperament("marathon", "cautious", Side.B)).isEqualTo(Temperament.CAUTIOUS);
        assertThat(temperament("marathon", "cautious", Side.A)).isEqualTo(temperament("marathon", null, Side.A));
        assertThat(temperament("hosts-mirror", "rash", Side.B)).isEqualTo(Temperament.RASH);
    }

    private Temperament temperament(String scenario, String wanted, Side side) {
        return shelf.stage(new NewGame(scenario, null, null, "human", "search", null, wanted), null, 1)
                .scenario()
                .force(side)
                .temperament();
    }
}
