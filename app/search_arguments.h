#pragma once

#include "app/command.h"
#include "search/search.h"

namespace stakeout::app {

/// The options that `search` and `evaluate` share.
class SearchArguments {
public:
    explicit SearchArguments(int top) : m_top(top) {}

    void declare(Arguments& arguments);
    const QString& method() const { return m_method; }
    bool refines() const { return m_refine || !m_learner.isEmpty() || !m_refinedFile.isEmpty(); }
    const QString& refinedFile() const { return m_refinedFile; }
    search::SearchResult run(const index::Index& index, const query::Query& query, const Progress& progress) const;

private:
    int m_top;
    int m_threads = 0;
    QString m_method = nameOf(search::SearchMethod::Hpsm);
    bool m_noReidentification = false;
    bool m_noLearnedRelations = false;
    bool m_refine = false;
    QString m_learner;
    QString m_refinedFile;
};

} // namespace stakeout::app
