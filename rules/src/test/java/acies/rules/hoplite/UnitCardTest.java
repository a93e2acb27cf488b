package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.record.library.Rulebook;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.Morale;
import acies.rules.hoplite.troops.Training;
import acies.rules.hoplite.troops.UnitCard;
import acies.rules.suite.Drills;
import acies.table.troops.Figure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitCardTest {
    private static final Rulebook RULES = Drills.rulebook("hoplite");

    private static UnitCard read(String keys) {
        return (UnitCard) RULES.rules().unitForm().read(List.of(("name=Men;bases=3;" + keys).split(";", -1)));
    }

    @Test
    void aSpreadsheetsSpellingIsUnderstood() {
        UnitCard card = read("type=Open infantry;class=b2b3;shield=NO;weapon=foot bow");
        assertThat(card.code()).isEqualTo(new ClassCode(Morale.B, 2, Training.B, 3));
        assertThat(card.shield()).isFalse();
        assertThat(card.drawnAs()).isEqualTo(Figure.ARCHER);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "type=close-infantry;class=B0B|from 1 to 9, not 0",
                "type=close-cavalry;class=C7C|from 1 to 4, not 7",
                "type=close-infantry;class=E5B|morale must be one of A, B, C, D, X, Y",
                "type=close-infantry;class=B5X|training must be one of A, B, C, D",
                "type=close-infantry;class=hoplite|not a class code",
                "type=open-infantry;class=B2B4;weapon=sling|shooting ability must be from 1 to 3",
                "type=open-infantry;class=B2B;weapon=sling|needs a shooting ability",
                "type=open-infantry;class=B2B2|needs a weapon",
                "type=close-infantry;class=B5B;changes-order=true|changes-order"
            })
    void aWrongUnitIsRefusedWithItsCause(String keys, String cause) {
        assertThatThrownBy(() -> read(keys)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }
}
