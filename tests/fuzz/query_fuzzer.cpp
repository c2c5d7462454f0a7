#include "query/query_file.h"
#include "query/validation.h"
#include "tests/support/files.h"

using namespace stakeout;

/// A query that can be read can be checked, and what is written of it reads back the same.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    query::Query query;
    if (errorOf([&] { query = query::queryFromJson(QByteArray(data, qsizetype(size)), "input"); }).isEmpty()) {
        query::problemsOf(query);
        const QByteArray written = query::queryToJson(query);
        if (query::queryToJson(query::queryFromJson(written, "output")) != written) {
            std::abort();
        }
    }
    return 0;
}
