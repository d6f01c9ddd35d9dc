// Debian has OkHttp 3. This folder gives its methods the Kotlin names that OkHttp 4 gave them.
package referee.infrastructure

val okhttp3.Response.code: Int get() = code()
val okhttp3.Response.message: String get() = message()
val okhttp3.Response.headers: okhttp3.Headers get() = headers()
val okhttp3.Response.body: okhttp3.ResponseBody? get() = body()
