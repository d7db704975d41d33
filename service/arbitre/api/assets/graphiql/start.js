const defaultQuery = `{
  roll(input: { notation: "4d6kh3" }, seed: "rustik") {
    text
    draws { sides face }
    odds(of: "total") { mean }
  }
}
`;
const fetcher = GraphiQL.createFetcher({ url: new URL("graphql", location.href).href, enableIncrementalDelivery: false });
ReactDOM.createRoot(document.getElementById("graphiql")).render(React.createElement(GraphiQL, { fetcher, defaultQuery }));
