//! The workbench's server. Its routes are private to the page in `web/page`.

mod jobs;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use include_dir::{Dir, include_dir};
use puzzlec::workbench::{Question, Route};

use jobs::Jobs;

/// The bytes in a request: a puzzle's text, escaped, and a player's grid.
const BODY: usize = 3 << 20;
/// The time allowed for a request, which may have to wait for its turn.
const REQUEST: Duration = Duration::from_secs(150);
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub fn serve(listener: std::net::TcpListener) -> Result<()> {
    let port = listener.local_addr()?.port();
    let routes = Router::new()
        .route("/", get(|| file(Path("index.html".into()))))
        .route("/{name}", get(file))
        .route("/api/{question}", post(ask))
        .layer(DefaultBodyLimit::max(BODY))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(Arc::<Jobs>::default());
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await?)
    })
}

/// Answers only its own page. Another site could otherwise reach it through the user's browser.
async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_own = |value: &HeaderValue, scheme: &str| {
        let is_host = |host| {
            *value == format!("{scheme}{host}:{port}")
                || port == 80 && *value == format!("{scheme}{host}")
        };
        ["127.0.0.1", "localhost"].into_iter().any(is_host)
    };
    let headers = request.headers();
    let is_welcome = headers.get(header::HOST).is_some_and(|host| is_own(host, ""))
        && headers.get(header::ORIGIN).is_none_or(|origin| is_own(origin, "http://"));
    if !is_welcome {
        return (StatusCode::FORBIDDEN, "This server answers only its own page.").into_response();
    }
    let response = tokio::time::timeout(REQUEST, next.run(request)).await;
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, response.map_err(|_| StatusCode::REQUEST_TIMEOUT)).into_response()
}

async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let file = PAGE.get_file(&name).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    Ok(([(header::CONTENT_TYPE, kind)], file.contents()))
}

/// If the page hangs up, this future is dropped, and that stops the job.
async fn ask(
    State(jobs): State<Arc<Jobs>>,
    Path(name): Path<String>,
    Json(question): Json<Question>,
) -> Result<Json<serde_json::Value>, StatusCode> {
    let route = Route::find(&name).ok_or(StatusCode::NOT_FOUND)?;
    let (job, _stop) = jobs.start(route.is_slow).await;
    let work = move || {
        let reply = route.answer(&question, job.cancel.clone());
        drop(job);
        reply
    };
    tokio::task::spawn_blocking(work).await.map(Json).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
