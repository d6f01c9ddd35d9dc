// Debian has OkHttp 3. This gives its functions the Kotlin names that OkHttp 4 gave them.
package referee.infrastructure

import okhttp3.*

fun Map<String, String>.toHeaders(): Headers = Headers.of(this)
fun String.toHttpUrlOrNull(): HttpUrl? = HttpUrl.parse(this)
fun String.toMediaTypeOrNull(): MediaType? = MediaType.parse(this)
fun String.toRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)
fun ByteArray.toRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)
fun java.io.File.asRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)
