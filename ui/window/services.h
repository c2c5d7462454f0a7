#pragma once

#include "ui/cases/case_book.h"
#include "ui/evaluate/evaluator.h"
#include "ui/marking/mark_book.h"
#include "ui/marking/marker.h"
#include "ui/refine/refine_control.h"
#include "ui/returns/returns_model.h"
#include "ui/review/thumbnails.h"
#include "ui/search/searcher.h"
#include "ui/session/session.h"

namespace stakeout::ui {

/// The state behind one window's panes. Each member uses only those before it.
struct Services {
    /// Questions are put over `window`.
    explicit Services(QWidget* window);

    Session session;
    Thumbnails thumbnails;
    MarkBook book{session};
    ReturnsModel returns{session.inventory()};
    Searcher searcher{session};
    Marker marker;
    RefineControl refine{searcher, book};
    Evaluator evaluator{session, searcher, book};
    CaseBook cases{session};
};

} // namespace stakeout::ui
