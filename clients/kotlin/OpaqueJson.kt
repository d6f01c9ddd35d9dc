package referee.models

import com.google.gson.JsonElement
import com.google.gson.JsonParser
import com.google.gson.TypeAdapter
import com.google.gson.annotations.JsonAdapter
import com.google.gson.stream.JsonReader
import com.google.gson.stream.JsonWriter

/** Any JSON, such as a state or a move. It goes back exactly as it came. */
@JsonAdapter(OpaqueJson.Adapter::class)
data class OpaqueJson(val value: JsonElement) {
    /** Reads the text that `toString` gives. */
    constructor(text: String) : this(JsonParser.parseString(text))

    override fun toString() = value.toString()

    // Left to itself, Gson would drop each null and turn 2 into 2.0.
    class Adapter : TypeAdapter<OpaqueJson>() {
        override fun read(reader: JsonReader) = OpaqueJson(JsonParser.parseReader(reader))

        override fun write(writer: JsonWriter, json: OpaqueJson) {
            writer.jsonValue(json.toString())
        }
    }
}
