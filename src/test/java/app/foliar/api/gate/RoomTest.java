package app.foliar.api.gate;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.api.Json;
import app.foliar.cases.User;
import org.junit.jupiter.api.Test;

class RoomTest {
    @Test
    void oneUsersBatchLeavesRoomForOthersAndIsGivenBack() {
        Room room = new Room();
        User eager = new User("1", "Ann", false);
        try (Room.Share first = room.share(eager);
                Room.Share second = room.share(eager);
                Room.Share other = room.share(new User("2", "Bo", false))) {
            first.take(Json.MOST_BYTES);
            assertThatThrownBy(() -> second.take(1 << 20)).hasMessageContaining("busy");
            second.take(1000);
            other.take(20 << 20);
        }
        try (Room.Share again = room.share(eager)) {
            again.take(Json.MOST_BYTES);
        }
    }
}
