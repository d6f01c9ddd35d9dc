// Reads the answers whose values are of mixed types into the generated models.
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URL;
import referee.models.CoupRules;
import referee.models.PageWords;
import referee.models.SkullKingRules;

public class Read {
    public static void main(String[] args) throws Exception {
        // As the generated ApiClient sets it.
        var mapper = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        var skullKing = mapper.readValue(new URL(args[0] + "/v1/skull-king/rules"), SkullKingRules.class);
        var coup = mapper.readValue(new URL(args[0] + "/v1/coup/rules"), CoupRules.class);
        var words = mapper.readValue(new URL(args[0] + "/words.json?lang=de"), PageWords.class);
        System.out.println("rules: " + skullKing.getTitle() + ", " + coup.getTitle());
        System.out.println("words: " + words.getLanguage());
    }
}
