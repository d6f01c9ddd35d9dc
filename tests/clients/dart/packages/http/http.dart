// Stands in for package:http, over dart:io, as far as a generated client uses it for JSON.
import 'dart:convert';
import 'dart:io';

class Client {
  Future<Response> send(AbortableRequest request) async {
    final client = HttpClient()..findProxy = null;
    final sent = await client.openUrl(request.method, request.url);
    request.headers.forEach(sent.headers.set);
    sent.contentLength = request.bodyBytes.length;
    sent.add(request.bodyBytes);
    final answer = await sent.close();
    final bytes = await answer.expand((chunk) => chunk).toList();
    client.close();
    return Response(answer.statusCode, {'content-type': '${answer.headers.contentType}'}, bytes);
  }
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});
  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];
  set body(String text) => bodyBytes = utf8.encode(text);

  // Forms and uploads must compile, but the simple contract has none.
  dynamic bodyFields, contentLength, fields, files, sink;
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);
  static Future<Response> fromStream(Response response) async => response;
  final int statusCode;
  final Map<String, String> headers;
  final List<int> bodyBytes;
  String get body => utf8.decode(bodyBytes);
}

typedef AbortableMultipartRequest = AbortableRequest;
typedef AbortableStreamedRequest = AbortableRequest;
typedef MultipartRequest = AbortableRequest;

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class ClientException implements Exception {}
